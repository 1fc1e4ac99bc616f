package swlab.feature.classroom;

import java.io.IOException;
import java.io.OutputStream;
import java.util.Iterator;
import java.util.stream.Stream;
import swlab.engine.picture.Palette;
import swlab.engine.text.BadInput;
import swlab.engine.text.Cancellation;
import swlab.engine.text.Messages;
import swlab.feature.export.ExportProgress;
import swlab.feature.export.Pdf;
import swlab.feature.export.Size;
import swlab.feature.lesson.Lesson;
import swlab.feature.lesson.slides.SlidePage;
import swlab.feature.lesson.slides.SlidePages;

/** The slides of some lessons as one PDF, with an outline entry for each lesson and page. */
public final class SlidesPdf implements LessonExport {
    private static final Messages TEXT = Messages.of(SlidesPdf.class);
    private static final int MOST_PAGES = 5_000;

    private final LessonSet set;
    private final Size size;
    private final Palette palette;
    private final int pageCount;

    /** Throws {@link BadInput} if a page cannot run, or if there would be too many. */
    public SlidesPdf(LessonSet set, Size size, Palette palette) {
        this.set = set;
        this.size = size;
        this.palette = palette;
        long count = 0;
        for (Lesson lesson : set.lessons()) {
            Cancellation.check();
            count += pages(lesson).count();
            if (count > MOST_PAGES) {
                throw new BadInput(TEXT.get("tooManySlides", Messages.count(MOST_PAGES)));
            }
        }
        this.pageCount = (int) count;
    }

    @Override
    public String summary() {
        return TEXT.get("slides", Messages.count(pageCount));
    }

    @Override
    public void write(OutputStream out, ExportProgress progress) throws IOException {
        Pdf pdf = new Pdf(set.title());
        int done = 0;
        for (Lesson lesson : set.lessons()) {
            for (Iterator<SlidePage> pages = pages(lesson).iterator(); pages.hasNext(); ) {
                progress.reach(done++, pageCount);
                SlidePage page = pages.next();
                pdf.add(page.picture(), palette, size.scale() * Pdf.POINTS_PER_PIXEL);
                if (page.figure() != null) {
                    pdf.overlay(
                            page.figure(), page.figurePlace(), page.picture().height());
                }
                if (!page.outline().isEmpty()) {
                    pdf.bookmark(page.outline());
                }
            }
        }
        pdf.save(out);
        progress.reach(pageCount, pageCount);
    }

    private Stream<SlidePage> pages(Lesson lesson) {
        return SlidePages.of(lesson, size.width() / size.scale(), size.height() / size.scale());
    }
}
