/** The yardstick, run in a blank page: 20 word drops, 200 streaks and a bucket on one canvas, with nothing cached. */
export function plainScene() {
  const canvas = Object.assign(document.createElement('canvas'), { width: innerWidth, height: innerHeight });
  document.body.style.margin = '0';
  document.body.append(canvas);
  canvas.style.display = 'block';
  const { width, height } = canvas;
  const context = canvas.getContext('2d');
  const scattered = (count) =>
    Array.from({ length: count }, () => ({ x: Math.random() * width, y: Math.random() * height }));
  const [streaks, drops] = [scattered(200), scattered(20)];
  requestAnimationFrame(function frame(now) {
    context.fillStyle = '#0a1638';
    context.fillRect(0, 0, width, height);
    context.strokeStyle = '#9db2e088';
    context.beginPath();
    for (const streak of streaks) {
      streak.y = (streak.y + 12) % height;
      context.moveTo(streak.x, streak.y);
      context.lineTo(streak.x - 2, streak.y + 16);
    }
    context.stroke();
    context.font = 'bold 20px sans-serif';
    context.textAlign = 'center';
    for (const drop of drops) {
      drop.y = (drop.y + 2) % height;
      context.fillStyle = '#dbe6fb';
      context.beginPath();
      context.ellipse(drop.x, drop.y, 64, 28, 0, 0, Math.PI * 2);
      context.fill();
      context.fillStyle = '#0a1638';
      context.fillText('manuscript', drop.x, drop.y + 7);
    }
    context.fillStyle = '#b4bdd0';
    context.fillRect((now / 4) % width, height - 80, 110, 70);
    requestAnimationFrame(frame);
  });
}
