"""How often the product's intervals hold the true value. Run by `make coverage`; prints Markdown.

Each simulated study is one group of a `Ratings`, so the figures come from the code that writes the reports.
Studies whose coefficient is undefined are left out, as no interval is printed for them.
"""

import os

os.environ["OPENBLAS_NUM_THREADS"] = "1"
