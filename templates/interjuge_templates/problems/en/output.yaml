# Printing and writing the reports.
over_input: this output would overwrite an input. Choose another `--out`, or rename the input.
cannot_write: >-
  Cannot write in {folder} ({cause}). Check the free space and the permissions, and close any report that is open.
folder: a folder has that name
printer_stopped: The process that prints the PDF stopped, for lack of memory perhaps.
no_pango: |-
  The PDF needs Pango, which is not installed. Install it with one of:
    Debian, Ubuntu:  sudo apt-get install libpango-1.0-0 libpangoft2-1.0-0 libharfbuzz-subset0 fonts-inter
    macOS:           brew install pango
    conda:           conda install -c conda-forge pango fonts-conda-forge
  or do without the PDF, with  --outputs html
undrawable: >-
  No installed font can draw {texts:listed}, and the PDF would show boxes. Install a font that can (on Debian:
  fonts-noto-cjk, fonts-noto-core or fonts-noto-color-emoji), rename a label with `recode`, or use  --outputs html
