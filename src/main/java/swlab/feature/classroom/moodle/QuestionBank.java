package swlab.feature.classroom.moodle;

import static java.util.Objects.requireNonNull;

import java.io.IOException;
import java.io.OutputStream;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import javax.xml.stream.XMLStreamException;
import swlab.engine.text.BadInput;
import swlab.engine.text.Cancellation;
import swlab.engine.text.Messages;
import swlab.feature.classroom.LessonExport;
import swlab.feature.classroom.LessonSet;
import swlab.feature.export.ExportProgress;
import swlab.feature.export.Variants;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.OpenPage;
import swlab.feature.lesson.Page;
import swlab.feature.lesson.Seeds;

/** The exercises of some lessons as Moodle questions. Each exercise is a category, from which a quiz can draw a variant. */
public final class QuestionBank implements LessonExport {
    public static final int USUAL_VARIANTS = 20;

    private static final Messages TEXT = Messages.of(QuestionBank.class);
    private static final int MOST_QUESTIONS = 5_000;

    /** A small pool of values repeats itself, so more seeds are tried than variants are wanted. */
    private static final int SEEDS_PER_VARIANT = 3;

    private record Category(List<String> path, String title, List<BankEntry> variants) {}

    private final List<Category> categories = new ArrayList<>();
    private final List<String> leftOut = new ArrayList<>();

    /** Throws {@link BadInput} if a page cannot run, or if there would be too many questions or none. */
    public QuestionBank(LessonSet set, Variants variants) {
        long most = set.lessons().stream()
                .flatMap(lesson -> lesson.exercises().stream())
                .mapToLong(page -> page.isPractisable() ? variants.count() : 1)
                .sum();
        if (most > MOST_QUESTIONS) {
            throw new BadInput(TEXT.get("tooMany", Messages.count(MOST_QUESTIONS)));
        }
        for (int index = 0; index < set.lessons().size(); index++) {
            Lesson lesson = set.lessons().get(index);
            List<String> path =
                    set.isCourse() ? List.of(set.title(), numbered(index, lesson.title())) : List.of(set.title());
            for (Page page : lesson.exercises()) {
                String name = TEXT.get(set.isCourse() ? "inCourse" : "inLesson", page.title(), index + 1);
                add(lesson, page, path, variants).ifPresent(reason -> leftOut.add(name + ": " + reason));
            }
        }
        if (categories.isEmpty()) {
            throw new BadInput((TEXT.get("nothing") + " " + String.join(" ", leftOut)).strip());
        }
    }

    private int questionCount() {
        return categories.stream().mapToInt(each -> each.variants().size()).sum();
    }

    @Override
    public String summary() {
        return TEXT.get("summary", Messages.count(questionCount()), categories.size());
    }

    @Override
    public List<String> leftOut() {
        return List.copyOf(leftOut);
    }

    @Override
    public void write(OutputStream out, ExportProgress progress) throws IOException {
        int total = questionCount();
        int done = 0;
        try {
            MoodleXml xml = new MoodleXml(out);
            for (Category category : categories) {
                xml.category(category.path());
                List<BankEntry> variants = category.variants();
                for (int index = 0; index < variants.size(); index++) {
                    progress.reach(done++, total);
                    String title = category.title();
                    xml.question(
                            variants.size() == 1 ? title : TEXT.get("variant", title, index + 1), variants.get(index));
                }
            }
            xml.finish();
        } catch (XMLStreamException e) {
            throw e.getCause() instanceof IOException cause ? cause : new IOException(e);
        }
        progress.reach(total, total);
    }

    /** Gives the reason if the exercise cannot be added. */
    private Optional<String> add(Lesson lesson, Page page, List<String> lessonPath, Variants variants) {
        int wanted = page.isPractisable() ? variants.count() : 1;
        Map<List<Object>, BankEntry> different = new LinkedHashMap<>();
        String reason = "";
        for (int tried = 0; tried < wanted * SEEDS_PER_VARIANT && different.size() < wanted; tried++) {
            Cancellation.check();
            long seed = Seeds.of("variant " + (variants.firstSeed() + tried), lesson, page);
            try {
                BankEntry entry = BankEntry.of(OpenPage.open(lesson, page, seed));
                different.putIfAbsent(entry.substance(), entry);
            } catch (MoodleQuestion.Unfit unfit) {
                reason = requireNonNull(unfit.getMessage());
            }
        }
        if (different.isEmpty()) {
            return Optional.of(reason);
        }
        List<String> path = new ArrayList<>(lessonPath);
        path.add(numbered(lesson.exercises().indexOf(page), page.title()));
        categories.add(new Category(path, page.title(), List.copyOf(different.values())));
        return Optional.empty();
    }

    /** Moodle may sort categories by name. */
    private static String numbered(int index, String title) {
        return String.format(Locale.ROOT, "%02d %s", index + 1, title);
    }
}
