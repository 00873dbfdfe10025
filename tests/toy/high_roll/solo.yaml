trouble: exposed
good_shots: [17, 33, 50]
