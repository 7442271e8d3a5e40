version: v2
lint:
  use:
    - STANDARD
    - COMMENTS
breaking:
  use:
    - FILE
  except:
    # The first release had no go_package, so Go's generator was given one by a flag, which still wins.
    - FILE_SAME_GO_PACKAGE
