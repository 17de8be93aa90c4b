"""The stages of the job. Each stores its result under a key, and skips work that is stored."""
