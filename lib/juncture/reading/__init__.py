"""From files to phrases: finding, unpacking, decoding and parsing a corpus."""
