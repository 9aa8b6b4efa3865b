"""Uploaded pictures are encoded anew, which leaves nothing of the file but its pixels: no place, no script."""

import binascii
from base64 import b64decode
from io import BytesIO

from PIL import Image, ImageOps

from eitheror.errors import InputError

FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
MOST_PIXELS = 64_000_000  # the largest photographs that phones take by default
LONGEST_SIDE = 800  # a card is at most 400 CSS pixels wide, on a screen of double density
QUALITY = 75  # about 60 KB for a photograph
MOST_STORED_BYTES = 1024 * 1024  # noise with transparency, the worst case, stays below this
# What Pillow raises for a damaged file.
DAMAGED = (OSError, ValueError, SyntaxError, EOFError, Image.DecompressionBombError)


def encode(file: bytes) -> bytes:
    encoded = BytesIO()
    try:
        image = Image.open(BytesIO(file), formats=FORMATS)
        if image.width * image.height > MOST_PIXELS:
            raise InputError(f"The picture has more than {MOST_PIXELS // 10**6} megapixels, which is the limit.")
        image.draft("RGB", (LONGEST_SIDE, LONGEST_SIDE))
        upright = ImageOps.exif_transpose(image).convert("RGBA" if image.has_transparency_data else "RGB")
        upright.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
        upright.save(encoded, "WEBP", quality=QUALITY)
    except InputError:
        raise
    except DAMAGED:
        raise InputError("The file is no JPEG, PNG, WebP or GIF picture, or it is damaged.") from None
    return encoded.getvalue()


def check_exported(text: str) -> None:
    """An export's picture must be such as `encode` makes."""
    try:
        file = b64decode(text, validate=True)
        fits = len(file) <= MOST_STORED_BYTES and max(Image.open(BytesIO(file), formats=["WEBP"]).size) <= LONGEST_SIDE
    except (binascii.Error, *DAMAGED):
        fits = False
    if not fits:
        raise InputError("A picture in the export is damaged.")
