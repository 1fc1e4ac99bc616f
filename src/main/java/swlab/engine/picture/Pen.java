package swlab.engine.picture;

import java.util.List;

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

    /** The first of the texts that fits a width without shrinking, or else the last. */
    public String firstThatFits(double room, List<String> texts) {
        return texts.stream().filter(text -> width(text) <= room).findFirst().orElse(texts.get(texts.size() - 1));
    }

    public double width(String text) {
        return face.width(text, size);
    }
}
