"""Why a row has its verdict, and why not another: proofs, and their sentences."""
