package swlab.engine.picture;

/** How a text is written. */
public record Pen(Face face, double size, Role role, Align align) {
    public static Pen sans(double size, Role role) {
        return new Pen(Face.SANS, size, role, Align.LEFT);
    }

    public static Pen bold(double size, Role role) {
        return new Pen(Face.BOLD, size, role, Align.LEFT);
    }

    public static Pen mono(double size, Role role) {
        return new Pen(Face.MONO, size, role, Align.LEFT);
    }

    public Pen centered() {
        return new Pen(face, size, role, Align.CENTER);
    }

    public Pen right() {
        return new Pen(face, size, role, Align.RIGHT);
    }

    public Pen sized(double newSize) {
        return new Pen(face, newSize, role, align);
    }

    public double width(String text) {
        return face.width(text, size);
    }
}
