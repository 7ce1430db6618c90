import csv

from refereedesk.web.spreadsheets import csv_response


def test_formulas_stay_text_and_numbers_stay_numbers():
    response = csv_response('Zoë".csv', [["=1+1", "+1", "-1", "@a", " =1", "Zoë, Jo", -3, None]])
    assert list(csv.reader([response.content.decode("utf-8-sig")])) == [
        ["'=1+1", "'+1", "'-1", "'@a", "' =1", "Zoë, Jo", "-3", ""]
    ]
    assert response.content.startswith(b"\xef\xbb\xbf")
    assert response["Content-Disposition"] == "attachment; filename*=utf-8''Zo%C3%AB%22.csv"
