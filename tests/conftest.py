"""As the command does: our matrices are small, and OpenBLAS's idle threads spin. It must precede NumPy's import."""

import os

os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")
