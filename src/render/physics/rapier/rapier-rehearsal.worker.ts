import { serve } from '../../workshop/remote.ts';
import { rehearse } from './rehearsal.ts';

serve({ rehearse });
