"""`prestart scheme mutate`: small changes to a scheme, which its cases should catch."""
