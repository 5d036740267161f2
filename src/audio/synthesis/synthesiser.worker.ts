import { serve } from '../../render/workshop/remote.ts';
import { JOBS } from './jobs.ts';

serve(JOBS);
