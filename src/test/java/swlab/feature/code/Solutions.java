package swlab.feature.code;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import swlab.feature.code.problem.Language;
import swlab.feature.code.problem.Problems;
import swlab.feature.files.TextFile;

/** Submissions for tests. */
public final class Solutions {
    private Solutions() {}

    /** A right and a wrong solution of each shape that people write, as {@code PROBLEM/SHAPE.right.java} and so on. */
    public static List<Path> shapes() {
        try (Stream<Path> files = Files.walk(Path.of("src/test/resources/swlab/feature/code/shapes"))) {
            return files.filter(Files::isRegularFile).sorted().toList();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    public static Submission shape(Path file) {
        return new Submission(
                Problems.byId(file.getParent().getFileName().toString()),
                Language.of(file.toString(), ""),
                TextFile.read(file, 1));
    }

    /** The language is told from the text. */
    public static Submission of(String problem, String source) {
        return new Submission(Problems.byId(problem), Language.of("", source), source);
    }

    /** The window maximum in Java, with these statements from line 2 on. */
    static Submission java(String statements) {
        return of(
                "window-max",
                "int[] solve(int[] nums, int k) throws Exception {\n" + statements + "\nreturn nums;\n}\n");
    }

    /** The window maximum in Python, with these statements from line 2 on. */
    static Submission python(String statements) {
        return of("window-max", "def solve(nums, k):\n" + statements.indent(4) + "    return nums\n");
    }

    /** Java's child then has no classes, and ends at once. */
    public static void whileJavaCannotStart(Runnable action) {
        String classes = System.setProperty("java.class.path", "nowhere");
        try {
            ChildPool.take(Language.JAVA).end();
            action.run();
        } finally {
            System.setProperty("java.class.path", classes);
        }
    }
}
