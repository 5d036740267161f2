import { JOBS } from './jobs.ts';
import { serve } from './remote.ts';

serve(JOBS);
