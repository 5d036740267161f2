import * as jobs from './jobs.ts';
import { serve } from './remote.ts';

serve(jobs);
