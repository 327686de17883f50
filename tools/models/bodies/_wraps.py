"""The vessel's paints, which its body and its hands share."""

from forge.paints import GLOSS, MATT, Paint

ALABASTER = Paint(GLOSS, 0xFFF0D4)
WRAPPINGS = (Paint(MATT, 0xFAF0DC), Paint(MATT, 0xDECCAC), Paint(MATT, 0xFFFAEC))
