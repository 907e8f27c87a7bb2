import sys
from pathlib import Path

# The generator's package, whose own rules are tested on small inputs.
sys.path.insert(0, str(Path(__file__).parents[2] / "tools"))
