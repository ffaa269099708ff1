"""How a person makes each kind of decision."""
