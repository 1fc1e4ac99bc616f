package swlab.shell.cli;

import java.io.IOException;
import java.io.PrintWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import swlab.engine.text.BadInput;
import swlab.engine.text.Messages;
import swlab.feature.classroom.LessonSet;
import swlab.feature.classroom.moodle.QuestionBank;
import swlab.feature.export.Variants;
import swlab.feature.files.AtomicFile;
import swlab.feature.lesson.Lesson;

/** What {@code swlab render} makes of a lesson or a course. */
record LessonRendering(Console console, LessonSet lessons, Path out) {
    private static final Messages TEXT = Messages.of(LessonRendering.class);

    /** What it holds, and what it lacks, goes to standard error if the bank itself goes to standard output. */
    void questionBank(Variants variants) throws IOException {
        QuestionBank bank = new QuestionBank(lessons, variants);
        write(stream -> bank.write(stream, console.progress()));
        PrintWriter report = isStandard() ? console.err() : console.out();
        report.println(bank.summary());
        if (!bank.leftOut().isEmpty()) {
            report.println(TEXT.get("render.leftOut"));
            bank.leftOut().forEach(line -> report.println("  " + line));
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
