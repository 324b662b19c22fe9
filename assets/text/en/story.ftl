# The captions under the story's panels.
story-opening-1 = Every night, Eunbi spread her wings and painted the stars.
story-opening-2 = Then something dark tore the sky. She fell, and her feathers scattered.
story-opening-3 = Her feathers glint below Sparta Village. Their light is running out like sand.
story-sky-1 = Her wings are whole again. But above the crypt, the stars are going out.
story-sky-2 = A cult is draining her stars into the Event Horizon. She rises to meet it.
story-ending-1 = The horizon breaks, and every stolen star pours out.
story-ending-2 = Sparta Village looks up. Eunbi is painting the stars again.
