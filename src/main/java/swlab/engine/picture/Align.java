package swlab.engine.picture;

/** Which part of a text sits at its x. */
public enum Align {
    LEFT(0),
    CENTER(0.5),
    RIGHT(1);

    private final double share;

    Align(double share) {
        this.share = share;
    }

    public double left(double x, double width) {
        return x - share * width;
    }

    public double anchor(Rect within) {
        return within.x() + share * within.width();
    }
}
