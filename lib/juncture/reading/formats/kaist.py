"""The KAIST raw corpus: a header of one-line tags, then bodies inside `<tdmsfiletext>`.

It is not XML. Bodies use angle brackets as quotation marks, and their own tags may be missing,
repeated or left open, so only the known tags are removed, wherever they stand.
"""

import re

from juncture.reading.format import Format, Script
from juncture.reading.formats import text as plain_text
from juncture.reading.options import Reading
from juncture.reading.prose import split_prose

_HEADER_TAGS = (
    "language|textcode|process|version|filename|title|author|date|publisher|kdc|ddc"
    "|project|class|serial[nb]umber|typist|inputstatus|note"
)
_MARKUP = re.compile(
    rf"<(?:(?:{_HEADER_TAGS})>(?:[^<]{{0,2000}}</(?:{_HEADER_TAGS})>|.*)|/?tdmsfiletext>)",
    re.IGNORECASE,
)
_ARTICLE_NUMBER = re.compile(r"\[NA\d+\.\w+")
"""Each newspaper article opens with its catalogue number."""
_START = re.compile(rf"<({_HEADER_TAGS}|tdmsfiletext)>".encode(), re.IGNORECASE)


def read(text: str, options: Reading) -> Script:
    body = _MARKUP.sub(lambda markup: "\n" * markup[0].count("\n") or " ", text)
    body = _ARTICLE_NUMBER.sub("", body)
    if (options.encoding or FORMAT.encoding).lower() in ("cp949", "euc-kr", "euc_kr"):
        body = body.replace("\xad", "-")  # their dash decodes as a soft hyphen, but is visible
    return plain_text.read(body, options)


FORMAT = Format(
    read=read,
    split=split_prose,
    recognises=lambda name, head: bool(_START.match(head)) and b"<tdmsfiletext>" in head.lower(),
    always_marked=False,
    encoding="cp949",
    language="ko",
)
