# Jupyter Book's settings. `mlelab build` reads them too; docs/publishing.md explains both.
title: Maximum likelihood, by hand
author: the mlelab authors
copyright: ""
exclude_patterns: [".*"]

execute:
  execute_notebooks: inline  # so that prose can quote results with {eval}
  eval_regex: "^.+$"
  raise_on_error: true
  run_in_temp: true
  stderr_output: warn
  timeout: 300

parse:
  myst_enable_extensions: [colon_fence, deflist, dollarmath, smartquotes]

html:
  extra_footer: Text under CC BY 4.0, code under BSD-3-Clause, data under their own licences.

latex:
  use_jupyterbook_latex: false

sphinx:
  recursive_update: true
  extra_extensions: [sphinx_proof, mlelab.publish.site]
  config:
    language: en
    nb_code_prompt_hide: Hide the code
    nb_code_prompt_show: Show the code
    nb_merge_streams: true
    html_context: {default_mode: auto}
    html_copy_source: false  # a chapter's source has cells that readers are not shown
    html_domain_indices: false
    html_show_copyright: false
    html_use_index: false
    html_theme_options:
      use_download_button: false
      use_fullscreen_button: false
      footer_content_items: [extra-footer.html]
