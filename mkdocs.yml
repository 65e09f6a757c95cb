# `make site` and `troubleshoot site build` read this file, and add the pages made from rules/ and kb/.
hooks: [src/troubleshoot/publish/mkdocs_hook.py]  # so does a plain `mkdocs build`, through this
site_name: troubleshoot
site_description: Why a batch job or a cluster failed, and how to fix it. For HTCondor, Slurm, MPI, GPUs and builds.
copyright: Written by language models from upstream sources and public reports. Read a fix before you apply it.
docs_dir: site
site_dir: build/site
exclude_docs: |
  /data/
  /theme/
  !/data/*.md
  !/theme/*.md
  !/templates/
theme:
  name: material
  custom_dir: site/theme
  font: false  # the default loads fonts from another host
  favicon: assets/icon.svg
  icon:
    logo: material/text-search-variant
  features:
    - content.code.copy
    - navigation.indexes
    - navigation.prune  # the navigation is repeated on every page
    - navigation.sections
    - navigation.tabs
  palette:
    - media: "(prefers-color-scheme: light)"
      scheme: default
      primary: custom
      accent: custom
      toggle: {icon: material/weather-night, name: Switch to dark mode}
    - media: "(prefers-color-scheme: dark)"
      scheme: slate
      primary: custom
      accent: custom
      toggle: {icon: material/weather-sunny, name: Switch to light mode}
extra_css:
  - assets/site.css
markdown_extensions:
  - md_in_html
  - pymdownx.superfences
  - toc: {permalink: true}
plugins:
  - search:
      separator: '[^A-Za-z0-9_]+'  # the default misses identifiers in quotes
nav:
  - Home: index.md
  - Diagnose a log: diagnose.md
  # The build puts the ways in here: before the last entry.
  - Manual:
      - Getting started: getting-started.md
      - For users:
          - Diagnosing a live job: live-jobs.md
          - Asking for help: asking-for-help.md
      - For admins:
          - Automatic diagnosis: automatic-diagnosis.md
          - Many jobs and nodes: fleet.md
          - Large logs and many machines: clusters.md
          - The chat bot: bot.md
          - Publishing the site: publishing.md
      - For rule authors:
          - Writing rules: writing-rules.md
          - Mailing-list threads: threads.md
      - Reference:
          - Commands: commands.md
          - Every option: options.md
          - Input and its limits: input.md
          - Rule format: rule-format.md
          - JSON and the library: json-and-library.md
          - How it works: how-it-works.md
          - Measurements: measurements.md
