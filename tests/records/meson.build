test_compare = files('compare.c')
