import * as jobs from '../models/siege-registry.ts';
import { serve } from './remote.ts';

serve(jobs);
