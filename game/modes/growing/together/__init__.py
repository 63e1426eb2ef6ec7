"""Growing Words for several seats, who take turns on one plot."""
