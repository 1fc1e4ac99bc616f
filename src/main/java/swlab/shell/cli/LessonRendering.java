package swlab.shell.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import picocli.CommandLine.Model.OptionSpec;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.classroom.LessonExport;
import swlab.feature.classroom.LessonSet;
import swlab.feature.files.AtomicFile;
import swlab.feature.lesson.Lesson;

/** What {@code swlab render} makes of a lesson or a course. */
record LessonRendering(Console console, LessonSet lessons, Path out) {
    private static final Messages TEXT = Messages.of(LessonRendering.class);

    /** An option that would be ignored is a mistake. */
    static void checkOptions(List<OptionSpec> options, boolean slides) {
        List<String> allowed = new ArrayList<>(List.of("--out", "--format", "--language", "--replace"));
        allowed.addAll(slides ? List.of("--size", "--theme") : List.of("--variants", "--seed"));
        for (OptionSpec given : options) {
            if (!allowed.contains(given.longestName())) {
                throw new BadInput(TEXT.get("render.lessonOption", given.longestName()));
            }
        }
    }

    /** What it holds, and what it lacks, goes to standard error if the export itself goes to standard output. */
    void render(LessonExport export) throws IOException {
        write(stream -> export.write(stream, console.progress()));
        PrintWriter report = isStandard() ? console.err() : console.out();
        report.println(export.summary());
        if (!export.leftOut().isEmpty()) {
            report.println(TEXT.get("render.leftOut"));
            export.leftOut().forEach(line -> report.println("  " + line));
        }
    }

    private void write(AtomicFile.Content content) throws IOException {
        if (isStandard()) {
            content.writeTo(console.bytes());
            return;
        }
        for (Lesson lesson : lessons.lessons()) {
            if (Files.exists(out) && Files.exists(lesson.file()) && Files.isSameFile(lesson.file(), out)) {
                throw new BadInput(out.toString(), 0, TEXT.get("render.sameLesson"));
            }
        }
        AtomicFile.write(out, content);
    }

    private boolean isStandard() {
        return out.toString().equals("-");
    }
}
