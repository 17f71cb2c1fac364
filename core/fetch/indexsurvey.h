#pragma once

#include "core/machine/machine.h"
#include "core/model/request.h"
#include "core/process/task.h"
#include "indexpage.h"

#include <QNetworkRequest>

class QNetworkReply;

// Asks the channels' indexes, or the request's mirror, which releases they have for the request's
// GPUs, and remembers the answers. It fails if any could not be asked, but keeps the others'.
class IndexSurvey : public Task
{
public:
    IndexSurvey(const Catalogue &catalogue, const Machine &machine, const Request &request);

    // Those that it will contact.
    QStringList hosts() const;

private:
    struct Question
    {
        QString index;
        QList<Stack> stacks; // of each channel that it may serve, the first that has the GPUs
        IndexPages pages = {};
        QList<IndexListing> listings = {};
        std::optional<Error> error = {};
    };
    using Then = std::function<void(QNetworkReply *)>;

    void run() override;
    void abort() override;

    void askForPages(Question &question);
    void makeListings(Question &question) const;
    void askForSizes(Question &question);
    void remember();
    void get(const QNetworkRequest &request, qint64 mostBytes, const Then &then);

    Catalogue m_catalogue;
    QStringList m_companions;
    QStringList m_targets;
    QList<Question> m_questions;
    int m_pending = 0;
    std::function<void()> m_whenAnswered;
};

Finding findingForFailedSurvey(const Catalogue &catalogue, const Error &error);
