// `import 'vivarium/player'`. A bundler moves it, so it cannot tell where the application is.
import { definePlayer } from '../element';

definePlayer(null);
