import { coarserLevels } from '../modelling/simplify.ts';
import { serve } from './remote.ts';

serve({ coarserLevels });
