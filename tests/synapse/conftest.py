import sys
from pathlib import Path

# The helpers that the other tests of the bot use.
sys.path.append(str(Path(__file__).parent.parent / "bot"))
