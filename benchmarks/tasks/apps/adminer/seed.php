<?php
(new SQLite3(get_cfg_var('data') . '/nursery.db'))->exec(<<<'SQL'
create table customers (id integer primary key, name text not null, email text unique, city text);
insert into customers (name, email, city) values
    ('Alma Reyes', 'alma@example.org', 'Leeds'), ('Ben Carter', 'ben@example.org', 'York'),
    ('Ben Carver', 'carver@example.org', 'Leeds'), ('Dara Quinn', 'dara@example.org', 'Bath'),
    ('Test User', 'test@example.org', 'Nowhere'), ('王小雨', 'xiaoyu@example.org', '杭州'),
    ('陳怡君', 'yijun@example.org', '台北');

create table plants (id integer primary key, name text not null, price real check (price >= 0), stock integer);
insert into plants (name, price, stock) values
    ('Lavender', 6.5, 40), ('Rosemary', 4, 25), ('Japanese maple', 45, 3), ('Field maple', 28, 7),
    ('Boston fern', 12, 0), ('Snake plant', 15, 18), ('茉莉', 9, 12);

create table orders (
    id integer primary key, customer_id integer references customers (id),
    plant_id integer references plants (id), quantity integer, status text
);
insert into orders values
    (101, 1, 1, 4, 'shipped'), (102, 2, 3, 1, 'pending'), (103, 4, 2, 6, 'cancelled'),
    (104, 6, 7, 2, 'pending'), (105, 3, 6, 1, 'shipped'), (106, 7, 1, 3, 'cancelled');

create table suppliers (id integer primary key, name text not null, country text);
insert into suppliers (name, country) values ('Dale Growers', 'UK'), ('Bloem BV', 'Netherlands');

create table import_log (id integer primary key, message text);
insert into import_log (message) values ('Started'), ('7 plants read'), ('Finished');

create table plants_backup (id integer primary key, name text, price real);
insert into plants_backup select id, name, price from plants;

create view sales as
    select plants.name plant, sum(quantity) sold from orders join plants on plants.id = plant_id
    where status = 'shipped' group by 1;
SQL);
