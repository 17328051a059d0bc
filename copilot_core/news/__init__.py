"""What has lately appeared: a suggestion, the end of a trial, a finding."""
