"""Send marks and feedback back to a learning management system."""
