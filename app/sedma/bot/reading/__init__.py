"""What people mean by what they type and paste. Nothing here reads or writes anything."""
