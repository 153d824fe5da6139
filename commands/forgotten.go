package commands

// ForgetAgain removes whoever asked to be forgotten after the store's file was backed up, and returns their number.
func (s *Service) ForgetAgain() (int, error) { return s.runner.ForgetAgain() }
