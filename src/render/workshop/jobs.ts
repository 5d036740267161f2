// All the slow modelling that a match needs. The page has it done in a worker; Node and the gallery do it in place.
import { arenaMeshes } from '../arena/land.ts';
import { armourMesh, fighterMeshes, propMeshes, tankMeshes, weaponMesh } from '../models/registry.ts';

export const JOBS = {
  fighterMeshes,
  weaponMesh,
  armourMesh,
  tankMeshes,
  propMeshes,
  arenaMeshes,
};
