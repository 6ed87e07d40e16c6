"""`prestart scheme mutate`: small faults planted in a scheme, which its cases should catch."""
