site_name: Handbook
theme:
  name: mkdocs
  custom_dir: overrides
  highlightjs: false
