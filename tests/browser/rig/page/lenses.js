/** Runs in the page, after IWER, whose lenses are symmetric. Each of a Quest 3's sees 54° outward and 40° inward. */
export function emulateLenses() {
  const { XRFrame } = window.IWER;
  const [outward, inward, up, down] = [54, 40, 44, 55].map((degrees) => Math.tan((degrees * Math.PI) / 180));
  const { getViewerPose } = XRFrame.prototype;
  XRFrame.prototype.getViewerPose = function (space) {
    const pose = getViewerPose.call(this, space);
    for (const { eye, projectionMatrix } of pose.views) {
      projectionMatrix[0] = 2 / (outward + inward);
      projectionMatrix[5] = 2 / (up + down);
      projectionMatrix[8] = ((eye === 'left' ? -1 : 1) * (outward - inward)) / (outward + inward);
      projectionMatrix[9] = (up - down) / (up + down);
    }
    return pose;
  };
}
