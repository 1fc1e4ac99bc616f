package swlab.engine.picture;

/** A rectangle by its top left corner; y grows downwards. */
public record Rect(double x, double y, double width, double height) {
    public static Rect between(double left, double top, double right, double bottom) {
        return new Rect(left, top, right - left, bottom - top);
    }

    public double right() {
        return x + width;
    }

    public double bottom() {
        return y + height;
    }

    public double centerX() {
        return x + width / 2;
    }

    public double centerY() {
        return y + height / 2;
    }

    /** Smaller on every side; larger for negative margins. */
    public Rect inset(double horizontal, double vertical) {
        return new Rect(x + horizontal, y + vertical, width - 2 * horizontal, height - 2 * vertical);
    }

    public Rect movedTo(double left, double top) {
        return new Rect(left, top, width, height);
    }

    /** A rectangle of another size with the same middle. */
    public Rect resized(double newWidth, double newHeight) {
        return inset((width - newWidth) / 2, (height - newHeight) / 2);
    }

    /** The rectangle a share of the way to another, in place and in size. */
    public Rect towards(Rect other, double share) {
        return new Rect(
                x + (other.x - x) * share,
                y + (other.y - y) * share,
                width + (other.width - width) * share,
                height + (other.height - height) * share);
    }

    public boolean contains(double px, double py) {
        return px >= x && px <= right() && py >= y && py <= bottom();
    }

    /** Allows half a pixel, for rounding. */
    public boolean contains(Rect other) {
        Rect lenient = inset(-0.5, -0.5);
        return lenient.contains(other.x, other.y) && lenient.contains(other.right(), other.bottom());
    }

    public boolean overlaps(Rect other) {
        return x < other.right() && other.x < right() && y < other.bottom() && other.y < bottom();
    }
}
