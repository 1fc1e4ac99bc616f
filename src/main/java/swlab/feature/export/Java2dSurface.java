package swlab.feature.export;

import java.awt.AlphaComposite;
import java.awt.BasicStroke;
import java.awt.Color;
import java.awt.Graphics2D;
import java.util.List;
import swlab.engine.picture.Face;
import swlab.engine.picture.Point;
import swlab.engine.picture.Rect;
import swlab.engine.picture.Surface;

/** Paints through Java2D, into pixels or onto a page. */
class Java2dSurface implements Surface {
    private final Graphics2D graphics;

    Java2dSurface(Graphics2D graphics) {
        this.graphics = graphics;
    }

    @Override
    public void opacity(double opacity) {
        graphics.setComposite(AlphaComposite.SrcOver.derive((float) opacity));
    }

    @Override
    public void fill(Rect bounds, double cornerRadius, int colour) {
        graphics.setColor(new Color(colour));
        graphics.fill(Java2d.rounded(bounds, cornerRadius));
    }

    @Override
    public void outline(Rect bounds, double cornerRadius, int colour, double width, boolean dashed) {
        stroke(colour, width, dashed);
        graphics.draw(Java2d.rounded(bounds, cornerRadius));
    }

    @Override
    public void line(List<Point> points, int colour, double width, boolean dashed) {
        stroke(colour, width, dashed);
        graphics.draw(Java2d.polyline(points));
    }

    @Override
    public void text(String text, double left, double baseline, Face face, double size, int colour) {
        graphics.setColor(new Color(colour));
        graphics.setFont(Java2d.font(face, text).deriveFont((float) size));
        graphics.drawString(text, (float) left, (float) baseline);
    }

    private void stroke(int colour, double width, boolean dashed) {
        graphics.setColor(new Color(colour));
        float[] dashes = dashed ? new float[] {(float) DASH} : null;
        graphics.setStroke(new BasicStroke((float) width, BasicStroke.CAP_BUTT, BasicStroke.JOIN_ROUND, 1, dashes, 0));
    }
}
