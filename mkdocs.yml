site_name: geonlplify
theme: readthedocs
plugins:
  - search
  - mkdocstrings:
      handlers:
        python:
          paths: [src]
          options:
            heading_level: 3
            show_root_heading: true
            show_root_full_path: false
            show_source: false
            separate_signature: true
            members_order: source
            filters: ["!^_", "!^check_"]
            docstring_options: {warn_missing_types: false}
validation:
  anchors: warn
