"""Names in plain ASCII, the only kind on which counting bytes and characters agree."""

import unicodedata

# Letters that do not come apart into a plain letter and an accent.
SPELLINGS = (
    "ß:ss æ:ae œ:oe ø:o đ:d ð:d þ:th ł:l ħ:h ı:i ə:a ŋ:ng ’:' ‘:' ʻ:' ʼ:' –:- —:- “:\" ”:\" ⁄:/ "
    "а:a б:b в:v г:g ґ:g д:d ђ:dj е:e є:ye ж:zh з:z и:i і:i ј:j к:k л:l љ:lj м:m н:n њ:nj о:o "
    "п:p р:r с:s т:t ћ:c у:u ф:f х:kh ц:ts ч:ch џ:dz ш:sh щ:shch ъ: ы:y ь: э:e ю:yu я:ya "
    "α:a β:v γ:g δ:d ε:e ζ:z η:i θ:th ι:i κ:k λ:l μ:m ν:n ξ:x ο:o π:p ρ:r σ:s ς:s τ:t υ:y φ:f "
    "χ:ch ψ:ps ω:o"
)


def to_ascii(text: str) -> str:
    """Accents are dropped, Cyrillic and Greek are spelled out, and anything else becomes "?"."""
    return text if text.isascii() else "".join(map(_plain, unicodedata.normalize("NFKD", text)))


def _plain(char: str) -> str:
    if char.isascii():
        return char
    if unicodedata.category(char) in ("Mn", "Cf"):
        return ""
    spelled = _LETTERS.get(char.lower(), "?")
    return spelled.capitalize() if char.isupper() else spelled


_LETTERS = {pair[0]: pair[2:] for pair in SPELLINGS.split()}
