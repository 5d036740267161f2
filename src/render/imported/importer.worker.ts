import { serve } from '../workshop/remote.ts';
import { bakeBody, bakeWeapon, faultIn } from './jobs.ts';

serve({ bakeBody, bakeWeapon, faultIn });
