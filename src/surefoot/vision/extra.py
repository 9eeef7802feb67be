"""Whether the `ocr` extra is there. Asking imports nothing heavy."""

from importlib.util import find_spec

from surefoot.core.errors import SetupError

INSTALL = "pip install 'surefoot[ocr]'"


def has_ocr() -> bool:
    return find_spec("rapidocr") is not None


def require_ocr() -> None:
    if not has_ocr():
        raise SetupError(f"OCR is not installed; run: {INSTALL}")
