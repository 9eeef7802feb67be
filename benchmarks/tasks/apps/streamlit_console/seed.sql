create table run (id integer primary key, name unique, model, dataset, samples, temperature, metrics, notify, status);
insert into run (name, model, dataset, samples, temperature, metrics, notify, status) values
    ('baseline', 'heron-small', 'support-tickets', 200, 0.0, 'Accuracy', 0, 'Finished'),
    ('nightly-14', 'heron-large', 'support-tickets', 500, 0.2, 'Accuracy', 0, 'Failed'),
    ('nightly-15', 'heron-large', 'support-tickets', 500, 0.2, 'Accuracy', 0, 'Running'),
    ('prompt-sweep', 'wren-mini', 'product-reviews', 100, 0.7, 'Accuracy,Latency', 1, 'Running'),
    ('中文摘要评测', 'heron-large', '新闻摘要', 300, 0.0, 'Accuracy', 0, 'Failed');

create table dataset (id integer primary key, name, description, shared);
insert into dataset (name, description, shared) values
    ('support-tickets', 'Tickets with their queues', 1),
    ('product-reviews', 'Reviews with star ratings', 0),
    ('product-reviews-old', 'Before the clean-up', 0),
    ('新闻摘要', '新闻及其摘要', 1),
    ('客服對話', '尚未整理', 0);

create table answer (id integer primary key, question, answer, verdict, note);
insert into answer (question, answer, verdict, note) values
    ('What is the capital of Australia?', 'Sydney', null, ''),
    ('How many days has a leap year?', '366', null, ''),
    ('水的沸点是多少？', '一百摄氏度', null, '');

create table settings (id integer primary key, workspace, parallel, cache, email, weekly, retention);
insert into settings values (1, 'Research', 2, 1, 'team@example.org', 0, '90 days');
