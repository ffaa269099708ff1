"""Why a turn of Paper Soccer is good. docs/coach.md defines each claim."""

from .claims import Claim
from .explanation import explain

__all__ = ["Claim", "explain"]
